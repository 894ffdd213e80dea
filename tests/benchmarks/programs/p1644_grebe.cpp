#include<bits/stdc++.h>
using namespace std;
int dp[25][25];
int main()
{
    int n,m;
    cin>>n>>m;
    dp[0][0]=1;
    for(int i=0;i<=n;i++)
    {
        for(int j=1;j<=m;j++)
        {
            //四个方向跳过来
            if(i>=2) dp[i][j]+=dp[i-2][j-1];
            if(i+2<=n) dp[i][j]+=dp[i+2][j-1];
            if(i>=1&&j>=2) dp[i][j]+=dp[i-1][j-2];
            if(i+1<=n&&j>=2) dp[i][j]+=dp[i+1][j-2];
        }
    }
    cout<<dp[n][m];
    return 0;
}
